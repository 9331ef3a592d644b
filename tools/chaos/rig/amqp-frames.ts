// AMQP 0-9-1: a frame is a type (1 byte), a channel (2), a size (4), that many bytes, and an end mark (1).
const PAYLOAD = 7;
const [METHOD, CONTENT_HEADER, CONTENT_BODY] = [1, 2, 3];
/** A method's payload begins with its class and its number. */
const ARGUMENTS = PAYLOAD + 4;
const BASIC = 60;
const [DELIVER, ACK, REJECT] = [60, 80, 90];
/** No real delivery tag gets as far as this byte, the third of its eight. */
const COPY_MARK = 2;

/** What a client sends before its first frame. */
export const GREETING_BYTES = 8;

/** Cuts a stream into frames. */
export class FrameReader {
  private rest: Buffer = Buffer.alloc(0);

  constructor(private greetingBytes = 0) {}

  *read(piece: Buffer): Generator<Buffer> {
    this.rest = Buffer.concat([this.rest, piece]);
    while (this.rest.length > PAYLOAD) {
      const length = this.greetingBytes || PAYLOAD + this.rest.readUInt32BE(3) + 1;
      if (this.rest.length < length) return;
      yield this.rest.subarray(0, length);
      [this.rest, this.greetingBytes] = [this.rest.subarray(length), 0];
    }
  }
}

function isMethod(frame: Buffer, method: number): boolean {
  return frame[0] === METHOD && frame.readUInt16BE(PAYLOAD) === BASIC && frame.readUInt16BE(PAYLOAD + 2) === method;
}

/** Gathers the frames of each delivery, so that it can be passed on, and copied, in one piece. */
export class Deliveries {
  private readonly byChannel = new Map<number, { frames: Buffer[]; bytesDue: number }>();

  /** What may be passed on now: nothing, this frame, or the delivery that it completes. */
  add(frame: Buffer): { bytes: Buffer; isDelivery: boolean } | undefined {
    const channel = frame.readUInt16BE(1);
    if (isMethod(frame, DELIVER)) this.byChannel.set(channel, { frames: [], bytesDue: Infinity });
    const delivery = this.byChannel.get(channel);
    if (!delivery) return { bytes: frame, isDelivery: false };

    delivery.frames.push(frame);
    if (frame[0] === CONTENT_HEADER) delivery.bytesDue = Number(frame.readBigUInt64BE(PAYLOAD + 4));
    if (frame[0] === CONTENT_BODY) delivery.bytesDue -= frame.readUInt32BE(3);
    if (delivery.bytesDue > 0) return undefined;
    this.byChannel.delete(channel);
    return { bytes: Buffer.concat(delivery.frames), isDelivery: true };
  }
}

/** A delivery again, under a tag that marks it as a copy. */
export function copyOf(delivery: Buffer): Buffer {
  const copy = Buffer.from(delivery);
  const afterConsumerName = ARGUMENTS + 1 + copy[ARGUMENTS]!;
  copy[afterConsumerName + COPY_MARK] = 1;
  return copy;
}

/** Whether a frame acknowledges or rejects a copy, of which the broker knows nothing. */
export function settlesCopy(frame: Buffer): boolean {
  return (isMethod(frame, ACK) || isMethod(frame, REJECT)) && frame[ARGUMENTS + COPY_MARK] === 1;
}
