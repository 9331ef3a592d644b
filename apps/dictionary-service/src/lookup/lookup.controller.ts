import { Controller, Inject } from '@nestjs/common';
import { dictionaryCalls, type ReplyOf, type RequestOf, wordCalls } from '@wordmill/contracts';
import { meaningOf } from '@wordmill/lexicon';
import { Answers, type CallContext } from '@wordmill/platform';
import { normaliseWord } from '@wordmill/text';
import { Catalogue } from '../catalogue/catalogue';
import { Versions } from '../catalogue/versions';
import { Challenges } from './challenges';
import { Lookups } from './lookups';
import { WordFinder } from './word-finder';

type Calls = typeof dictionaryCalls;
type Request<Name extends keyof Calls> = RequestOf<Calls[Name]>;
type Reply<Name extends keyof Calls> = Promise<ReplyOf<Calls[Name]>>;

@Controller()
export class LookupController {
  constructor(
    @Inject(Catalogue) private readonly catalogue: Catalogue,
    @Inject(Versions) private readonly versions: Versions,
    @Inject(Lookups) private readonly lookups: Lookups,
    @Inject(Challenges) private readonly challenges: Challenges,
    @Inject(WordFinder) private readonly finder: WordFinder,
  ) {}

  @Answers(dictionaryCalls.lookUp)
  async lookUp({ books, word }: Request<'lookUp'>): Reply<'lookUp'> {
    return this.lookups.one(await this.catalogue.resolve(books), word);
  }

  @Answers(dictionaryCalls.lookUpBatch)
  async lookUpBatch({ books, words }: Request<'lookUpBatch'>): Reply<'lookUpBatch'> {
    return this.lookups.many(await this.catalogue.resolve(books), words);
  }

  @Answers(dictionaryCalls.challenge)
  async challenge({ books, word }: Request<'challenge'>, { deadline }: CallContext): Reply<'challenge'> {
    const versions = await this.catalogue.resolve(books);
    const [found] = (await this.challenges.challenge(versions, [word], deadline)).quotes;
    if (!found) return { word: normaliseWord(word), valid: false, evidence: null };
    const { version, ...quotation } = found;
    const book = books[versions.findIndex(({ id }) => id === version)]!;
    return { word: normaliseWord(word), valid: true, evidence: { book, ...quotation } };
  }

  @Answers(dictionaryCalls.findWords)
  async findWords(query: Request<'findWords'>, { deadline }: CallContext): Reply<'findWords'> {
    return this.finder.find(await this.catalogue.resolve(query.books), query, deadline);
  }

  @Answers(wordCalls.meaning)
  meaning({ word, language }: RequestOf<typeof wordCalls.meaning>): ReplyOf<typeof wordCalls.meaning> {
    return meaningOf(normaliseWord(word.trim()), language);
  }

  @Answers(dictionaryCalls.checkWords)
  async checkWords({ versions, words }: Request<'checkWords'>): Reply<'checkWords'> {
    return this.lookups.many(await this.versions.byId(versions), words);
  }

  @Answers(dictionaryCalls.challengeWords)
  async challengeWords(
    { versions, words }: Request<'challengeWords'>,
    { deadline }: CallContext,
  ): Reply<'challengeWords'> {
    return this.challenges.challenge(await this.versions.byId(versions), words, deadline);
  }

  @Answers(dictionaryCalls.quoteWords)
  async quoteWords({ versions, words }: Request<'quoteWords'>, { deadline }: CallContext): Reply<'quoteWords'> {
    return this.challenges.quote(await this.versions.byId(versions), words, deadline);
  }
}
