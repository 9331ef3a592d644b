import { checkAgainstContract } from './conformance';

export interface Answer {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, or else the text. */
  body: any;
}

export interface Extras {
  /** Sent in place of the API key; `null` sends none. */
  bearer?: string | null;
  headers?: Record<string, string>;
}

const isRaw = (body: unknown): body is BodyInit =>
  typeof body === 'string' || ArrayBuffer.isView(body) || body instanceof FormData;

/** Plain HTTP, as an outside program would speak it. Every answer is also held to its route's contract. */
export class Api {
  constructor(
    public url: string,
    private readonly apiKey?: string,
  ) {}

  get(path: string, extras?: Extras) {
    return this.send('GET', path, undefined, extras);
  }

  /** Text, bytes and forms are sent as they are, and anything else as JSON. */
  post(path: string, body?: unknown, extras?: Extras) {
    return this.send('POST', path, body, extras);
  }

  put(path: string, body: unknown, extras?: Extras) {
    return this.send('PUT', path, body, extras);
  }

  patch(path: string, body: unknown, extras?: Extras) {
    return this.send('PATCH', path, body, extras);
  }

  delete(path: string, extras?: Extras) {
    return this.send('DELETE', path, undefined, extras);
  }

  /** Uploads a book and gives it once it is ready. */
  async addBook(name: string, content: string | Uint8Array, query = '') {
    const { status, body } = await this.put(`/v1/books/${encodeURIComponent(name)}?wait=100&${query}`, content);
    if (status !== 200) throw new Error(`Uploading ${name} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  private async send(method: string, path: string, sent: unknown, { bearer = this.apiKey, headers }: Extras = {}) {
    const isJson = sent !== undefined && !isRaw(sent);
    const response = await fetch(this.url + path, {
      method,
      body: isJson ? JSON.stringify(sent) : sent,
      headers: {
        ...(isJson && { 'content-type': 'application/json' }),
        ...(bearer && { authorization: `Bearer ${bearer}` }),
        ...headers,
      },
    });
    const text = await response.text();
    const body = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
    const answer: Answer = { status: response.status, headers: response.headers, body };
    checkAgainstContract(method, path, answer);
    return answer;
  }
}
