import { Controller } from '@nestjs/common';
import { type AnswerOf, type InputOf, Problem, researchRoutes } from '@wordmill/contracts';
import { STOP_WORD_LANGUAGES, stopWordsOf } from '@wordmill/research';
import { Input, Serves } from '../http/serves';

const { stopWords } = researchRoutes;

@Controller()
export class StopWordsController {
  @Serves(stopWords)
  async list(@Input() { params: { language } }: InputOf<typeof stopWords>): Promise<AnswerOf<typeof stopWords>> {
    const words = await stopWordsOf(language);
    if (words) return { language, words: [...words] };
    const known = STOP_WORD_LANGUAGES.join(', ');
    throw new Problem('no-stop-words', `There are no stop words for "${language}". There are for: ${known}.`);
  }
}
