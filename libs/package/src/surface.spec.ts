import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtFile, releaseVersion } from '@wordmill/runtime';
import ts from 'typescript';

const RECORDS = join(__dirname, '../surface');

/** A line for each thing that a program may rely on: every export, member, parameter and result, with its type. */
function surfaceOf(entry: string): string[] {
  const program = ts.createProgram([entry], {
    strict: true,
    types: [],
    lib: ['lib.es2022.d.ts'],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const isOurs = (symbol?: ts.Symbol) =>
    symbol?.declarations?.some((node) => !program.isSourceFileDefaultLibrary(node.getSourceFile()));

  function* linesOf(path: string, given: ts.Type, within: ts.Type[]): Generator<string> {
    const type = checker.getAwaitedType(given) ?? given;
    if (type !== given) path += ' awaited';
    if (type.isUnion()) {
      for (const choice of type.types) yield* linesOf(path, choice, within);
    } else if (checker.isArrayType(type)) {
      yield* linesOf(`${path}[]`, checker.getTypeArguments(type as ts.TypeReference)[0]!, within);
    } else if ((type.getSymbol()?.flags ?? 0) & ts.SymbolFlags.Class && within.length > 0 && !path.endsWith('new()')) {
      yield `${path}: ${type.symbol.name}`;
    } else if (path === 'createClient()' || path === 'Client') {
      // What lies beneath is the HTTP API, whose promise is held by comparing OpenAPI documents.
      for (const group of type.getProperties()) yield `${path}.${group.name}`;
    } else if (
      within.includes(type) ||
      !(
        type.isIntersection() ||
        (type.flags & ts.TypeFlags.Object &&
          (isOurs(type.symbol) || (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Mapped))
      )
    ) {
      yield `${path}: ${checker.typeToString(type)}`;
    } else {
      const inner = [...within, type];
      const signatures = [
        ...type.getCallSignatures().map((each) => ['', each] as const),
        ...type.getConstructSignatures().map((each) => ['.new', each] as const),
      ];
      for (const [kind, signature] of signatures) {
        const parameters = signature.getParameters();
        const needed = parameters.filter(
          ({ valueDeclaration }) => !checker.isOptionalParameter(valueDeclaration as ts.ParameterDeclaration),
        );
        yield `${path}${kind} needs ${needed.length}`;
        for (const [at, parameter] of parameters.entries())
          yield* linesOf(`${path}${kind}(${at})`, checker.getTypeOfSymbol(parameter), inner);
        yield* linesOf(`${path}${kind}()`, signature.getReturnType(), inner);
      }
      for (const member of type.getProperties().filter(isOurs)) {
        const isHidden =
          ts.getCombinedModifierFlags(member.declarations![0]!) & ts.ModifierFlags.NonPublicAccessibilityModifier;
        if (isHidden || member.name.startsWith('#')) continue;
        const name = member.name.replace(/^__@(\w+).*/, '[$1]') + (member.flags & ts.SymbolFlags.Optional ? '?' : '');
        yield* linesOf(`${path}.${name}`, checker.getTypeOfSymbol(member), inner);
      }
    }
  }

  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)!)!).flatMap((exported) => {
    const symbol = checker.getAliasedSymbol(exported);
    const type =
      symbol.flags & ts.SymbolFlags.Value ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);
    return [...linesOf(exported.name, type, [])];
  });
}

describe("the package's declared surface", () => {
  const today = new Set(surfaceOf(builtFile('package/types/package/src/index.d.ts')));
  // At a release: RECORD_SURFACE=1 npm test -- libs/package
  if (process.env.RECORD_SURFACE)
    writeFileSync(join(RECORDS, `${releaseVersion()}.txt`), `${[...today].sort().join('\n')}\n`);

  it.each(readdirSync(RECORDS))('has all that %s recorded', (record) => {
    const recorded = readFileSync(join(RECORDS, record), 'utf8').trim().split('\n');
    expect(recorded).toContain('analyse() awaited.top[].count: number');
    expect(recorded.filter((line) => !today.has(line))).toEqual([]);
  });
});
