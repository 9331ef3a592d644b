import { Agent, get } from 'node:http';
import Fastify from 'fastify';
import { admitNewcomersFirst } from './newcomers';

const CROWD = 60;

it('answers the last of a crowd before the first has been served again and again', async () => {
  const fastify = Fastify({ forceCloseConnections: true });
  admitNewcomersFirst(fastify);
  fastify.get('/', () => 'ok');
  const url = await fastify.listen({ host: '127.0.0.1', port: 0 });

  const served = new Array<number>(CROWD).fill(0);
  const keepAsking = async (_: number, client: number) => {
    const agent = new Agent({ keepAlive: true });
    while (served.includes(0)) {
      await new Promise((done) => get(url, { agent }, (response) => response.resume().on('end', done)));
      served[client]!++;
    }
  };
  await Promise.all(served.map(keepAsking));
  await fastify.close();
  expect(Math.max(...served)).toBeLessThan(6);
});
