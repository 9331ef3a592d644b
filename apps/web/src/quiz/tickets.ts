import type { QuizView } from '@wordmill/contracts';
import { z } from 'zod';
import { remembered } from '../browser/remembered';

const ticketSchema = z.object({
  id: z.string(),
  title: z.string(),
  expiresAt: z.string(),
  host: z.string().optional(),
  pupil: z.string().optional(),
  code: z.string().optional(),
});

/** This browser's tokens for one quiz. A teacher who tries it as a pupil has both. */
export type Ticket = z.output<typeof ticketSchema>;

/** The quizzes that this browser runs or plays, the latest first. */
export const tickets = remembered('quizzes.1', z.array(ticketSchema), []);

export function keepTicket(
  { id, title, expiresAt }: Pick<QuizView, 'id' | 'title' | 'expiresAt'>,
  tokens: Pick<Ticket, 'host' | 'pupil' | 'code'>,
): void {
  const held = tickets.get().filter((ticket) => Date.parse(ticket.expiresAt) > Date.now());
  const ticket = { ...held.find((each) => each.id === id), id, title, expiresAt, ...tokens };
  const others = held.filter((each) => each.id !== id);
  tickets.set((ticket.host ?? ticket.pupil) ? [ticket, ...others] : others);
}

export function dropTicket(id: string): void {
  tickets.set(tickets.get().filter((ticket) => ticket.id !== id));
}
