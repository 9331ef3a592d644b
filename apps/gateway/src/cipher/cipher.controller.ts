import { Controller, Inject } from '@nestjs/common';
import { type AnswerOf, cipherCalls, cipherRoutes, type InputOf } from '@wordmill/contracts';
import { Bus } from '@wordmill/platform';
import { Input, Serves } from '../http/serves';

const { encode, decode, crack } = cipherRoutes;

@Controller()
export class CipherController {
  constructor(@Inject(Bus) private readonly bus: Bus) {}

  @Serves(encode)
  encode(@Input() { body }: InputOf<typeof encode>): Promise<AnswerOf<typeof encode>> {
    return this.bus.call(cipherCalls.encode, body);
  }

  @Serves(decode)
  decode(@Input() { body }: InputOf<typeof decode>): Promise<AnswerOf<typeof decode>> {
    return this.bus.call(cipherCalls.decode, body);
  }

  @Serves(crack)
  crack(@Input() { body }: InputOf<typeof crack>): Promise<AnswerOf<typeof crack>> {
    return this.bus.call(cipherCalls.crack, body);
  }
}
