import { type InProcess, startInProcess } from '@wordmill/platform/testing';
import { freePort, type Variables } from '@wordmill/stack';
import { standalone } from '@wordmill/standalone';
import { Api } from './api';

/** All five services built inside the test, on a clock that the test moves. It is also their HTTP client. */
export class Inside extends Api {
  services!: InProcess;
  linePort!: number;

  get clock() {
    return this.services.clock;
  }
}

/** Declares tests against a Wordmill in the test's own process. */
export function inProcess(title: string, tests: (system: Inside) => void, variables: Variables = {}) {
  describe(`${title} (in process)`, () => {
    const system = new Inside('', variables['WORDMILL_API_KEY']);
    beforeAll(async () => {
      const port = await freePort();
      system.linePort = await freePort();
      system.url = `http://127.0.0.1:${port}`;
      const ports = { PORT: String(port), WORDMILL_LINE_PORT: String(system.linePort) };
      system.services = await startInProcess(standalone, { ...ports, ...variables });
    });
    afterAll(() => system.services.stop());
    tests(system);
  });
}
