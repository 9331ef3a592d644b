import { Controller, Inject } from '@nestjs/common';
import { type AnswerOf, dictionaryCalls, dictionaryRoutes, type InputOf } from '@wordmill/contracts';
import { Bus } from '@wordmill/platform';
import { Input, Serves } from '../http/serves';
import { WordLookup } from './word-lookup';

const { lookUp, lookUpBatch, challenge, findWords } = dictionaryRoutes;

@Controller()
export class DictionaryController {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(WordLookup) private readonly words: WordLookup,
  ) {}

  @Serves(lookUp)
  lookUp(@Input() { params, query }: InputOf<typeof lookUp>): Promise<AnswerOf<typeof lookUp>> {
    return this.words.lookUp({ word: params.word, books: query.books });
  }

  @Serves(lookUpBatch)
  lookUpBatch(@Input() { body }: InputOf<typeof lookUpBatch>): Promise<AnswerOf<typeof lookUpBatch>> {
    return this.bus.call(dictionaryCalls.lookUpBatch, body);
  }

  @Serves(challenge)
  challenge(@Input() { body }: InputOf<typeof challenge>): Promise<AnswerOf<typeof challenge>> {
    return this.bus.call(dictionaryCalls.challenge, body);
  }

  @Serves(findWords)
  findWords(@Input() { query }: InputOf<typeof findWords>): Promise<AnswerOf<typeof findWords>> {
    return this.bus.call(dictionaryCalls.findWords, query);
  }
}
