import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { copyOf, Deliveries, FrameReader, GREETING_BYTES, settlesCopy } from './amqp-frames';

/** A job's copy comes while its step runs, or after it is done. Calls and broadcasts are repeated at once. */
const JOB_DELAYS_MS = [0, 10, 60, 400];

/** Stands between the services and their broker, and can deliver every message twice. */
export class BrokerRelay {
  isDoubling = false;
  jobsDoubled = 0;
  private readonly server = createServer({ noDelay: true }, (service) => this.relay(service));

  private constructor(private readonly brokerPort: number) {}

  static async start(brokerUrl: string): Promise<BrokerRelay> {
    const relay = new BrokerRelay(Number(new URL(brokerUrl).port));
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    return relay;
  }

  get url(): string {
    return `amqp://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close();
  }

  private relay(service: Socket): void {
    const broker = connect({ host: '127.0.0.1', port: this.brokerPort, noDelay: true });
    service.on('error', () => undefined).on('close', () => broker.destroySoon());
    broker.on('error', () => undefined).on('close', () => service.destroySoon());

    const [sent, received, deliveries] = [new FrameReader(GREETING_BYTES), new FrameReader(), new Deliveries()];
    service.on('data', (piece: Buffer) => {
      broker.write(Buffer.concat([...sent.read(piece)].filter((frame) => !settlesCopy(frame))));
    });
    broker.on('data', (piece: Buffer) => {
      for (const frame of received.read(piece)) {
        const whole = deliveries.add(frame);
        if (whole) service.write(whole.bytes);
        if (whole?.isDelivery && this.isDoubling) this.repeat(whole.bytes, service);
      }
    });
  }

  private repeat(delivery: Buffer, service: Socket): void {
    const send = (): void => void service.write(copyOf(delivery));
    if (delivery.includes('.jobs.')) setTimeout(send, JOB_DELAYS_MS[this.jobsDoubled++ % JOB_DELAYS_MS.length]);
    else send();
  }
}
