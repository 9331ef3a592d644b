import type { Answer } from './api';

export function checkAgainstContract(method: string, path: string, answer: Answer) {
  if (answer.status === 500) throw new Error(`${method} ${path} gave 500: ${JSON.stringify(answer.body)}`);
}
