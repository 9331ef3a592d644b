import { Controller, Inject } from '@nestjs/common';
import { type AnswerOf, type InputOf, keyRoutes, Problem } from '@wordmill/contracts';
import { Input, Serves } from '../http/serves';
import { Access, type Principal } from './access';
import { Keys } from './keys';
import { Asker } from './principal.guard';

const { create, list, own, withdraw } = keyRoutes;

@Controller()
export class KeysController {
  constructor(
    @Inject(Access) private readonly access: Access,
    @Inject(Keys) private readonly store: Keys,
  ) {}

  @Serves(create)
  create(@Input() { body }: InputOf<typeof create>): Promise<AnswerOf<typeof create>> {
    return this.keys.create(body);
  }

  @Serves(list)
  async list(): Promise<AnswerOf<typeof list>> {
    return { keys: await this.keys.list() };
  }

  @Serves(own)
  own(@Asker() { role }: Principal): AnswerOf<typeof own> {
    return { role: role! };
  }

  @Serves(withdraw)
  withdraw(@Input() { params }: InputOf<typeof withdraw>): Promise<void> {
    return this.keys.withdraw(params.id);
  }

  // Otherwise a visitor to an open server could make a key that still works once the host has closed it.
  private get keys(): Keys {
    if (this.access.keyRequired) return this.store;
    throw new Problem('no-api-key', 'Named keys need WORDMILL_API_KEY. Without it, everybody may do everything.');
  }
}
