import type * as Ajv from '@modelcontextprotocol/server/validators/ajv';
import { PARTS } from '../../parts';
import { requireLibrary } from '../libraries';

export { process } from '../process';

export const CORS_IS_POSSIBLE = false;

type Validator = Ajv.AjvJsonSchemaValidator;

/** The validator that the SDK picks under Node, left unloaded until there is a JSON Schema to check. */
export class DefaultJsonSchemaValidator {
  #validator: Validator | undefined;

  getValidator(schema: Parameters<Validator['getValidator']>[0]): unknown {
    this.#validator ??= new (requireLibrary<typeof Ajv>(PARTS.validator).AjvJsonSchemaValidator)();
    return this.#validator.getValidator(schema);
  }
}
