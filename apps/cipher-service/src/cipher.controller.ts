import { Controller, Inject } from '@nestjs/common';
import { crack, decode, encode } from '@wordmill/cipher';
import { cipherCalls, type ReplyOf, type RequestOf } from '@wordmill/contracts';
import { Answers } from '@wordmill/platform';
import { Languages } from './languages';

@Controller()
export class CipherController {
  constructor(@Inject(Languages) private readonly languages: Languages) {}

  @Answers(cipherCalls.encode)
  encode({ message, key, uppercase }: RequestOf<typeof cipherCalls.encode>): ReplyOf<typeof cipherCalls.encode> {
    return { result: encode(message, key, { uppercase }) };
  }

  @Answers(cipherCalls.decode)
  decode({ message, key, uppercase }: RequestOf<typeof cipherCalls.decode>): ReplyOf<typeof cipherCalls.decode> {
    return { result: decode(message, key, { uppercase }) };
  }

  @Answers(cipherCalls.crack)
  async crack({
    message,
    books,
    ...options
  }: RequestOf<typeof cipherCalls.crack>): Promise<ReplyOf<typeof cipherCalls.crack>> {
    return crack(message, await this.languages.of(books), options);
  }
}
