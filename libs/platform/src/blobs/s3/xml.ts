import { DomUtils, parseDocument } from 'htmlparser2';

type Nodes = ReturnType<typeof parseDocument>['children'];

/** The little that is needed of an S3 answer: elements by name, at any depth. */
export class Xml {
  private constructor(private readonly nodes: Nodes) {}

  static parse(body: Buffer): Xml {
    return new Xml(parseDocument(body.toString(), { xmlMode: true }).children);
  }

  all(name: string): Xml[] {
    return DomUtils.getElementsByTagName(name, this.nodes).map(({ children }) => new Xml(children));
  }

  /** The text of the first such element; empty if there is none. */
  text(name: string): string {
    return DomUtils.textContent(DomUtils.getElementsByTagName(name, this.nodes, true, 1));
  }
}
