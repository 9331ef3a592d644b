import { InProcessTransport } from './in-process-transport';
import { transportContract } from './transport.contract';

describe('the in-process bus', () => {
  transportContract(() => {
    const transport = new InProcessTransport();
    return Promise.resolve([transport, transport]);
  });
});
