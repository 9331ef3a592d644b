import { Controller } from '@nestjs/common';
import { decode, encode } from '@wordmill/cipher';
import { cipherCalls, type ReplyOf, type RequestOf } from '@wordmill/contracts';
import { Answers } from '@wordmill/platform';

@Controller()
export class CipherController {
  @Answers(cipherCalls.encode)
  encode({ message, key, uppercase }: RequestOf<typeof cipherCalls.encode>): ReplyOf<typeof cipherCalls.encode> {
    return { result: encode(message, key, { uppercase }) };
  }

  @Answers(cipherCalls.decode)
  decode({ message, key, uppercase }: RequestOf<typeof cipherCalls.decode>): ReplyOf<typeof cipherCalls.decode> {
    return { result: decode(message, key, { uppercase }) };
  }
}
