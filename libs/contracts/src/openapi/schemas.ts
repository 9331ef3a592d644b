import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Turns zod models into JSON Schema, and collects the named ones as the document's components. */
export class Components {
  readonly schemas: Record<string, JsonSchema> = {};

  /** A model as it is sent (`input`: defaults may be left out) or as it is answered (`output`). */
  convert(model: z.ZodType, io: 'input' | 'output'): JsonSchema {
    const converted = z.toJSONSchema(z.object({ model }), {
      io,
      unrepresentable: 'any',
      override: ({ jsonSchema }) => {
        // Later releases add fields, so no answer is closed to them.
        if (jsonSchema.additionalProperties === false && io === 'output') delete jsonSchema.additionalProperties;
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      },
    });
    const nameOf = (id: string): string => (io === 'input' ? `${id}Input` : id);
    const text = JSON.stringify(converted).replace(
      /"#\/\$defs\/([^"]+)"/g,
      (_, id: string) => `"#/components/schemas/${nameOf(id)}"`,
    );
    const { properties, $defs = {} } = JSON.parse(text) as JsonSchema;
    for (const [id, { id: _, ...schema }] of Object.entries($defs)) this.schemas[nameOf(id)] = schema;
    return properties!['model'] as JsonSchema;
  }

  /** A schema itself, where it is only a reference to a component. */
  resolved(schema: JsonSchema): JsonSchema {
    return this.schemas[schema.$ref?.split('/').at(-1) ?? ''] ?? schema;
  }
}
