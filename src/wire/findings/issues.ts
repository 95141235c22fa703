import type * as z from 'zod/v4';
import { dig } from '../json';
import type { Path } from './finding';
import { quote, type Report } from './message';

type Issue = z.core.$ZodIssue;

/** The fields by which MCP's unions tell their branches apart. */
const TAGS = new Set<unknown>(['type', 'mode']);

/** Turns what zod objects to into findings, each on the one field that is at fault. True if it objected. */
export function reportIssues(schema: z.ZodType, value: unknown, at: Path, report: Report): boolean {
  const outcome = schema.safeParse(value);
  if (outcome.success) return false;
  for (const issue of outcome.error.issues.flatMap(narrow)) {
    const within = issue.path as (string | number)[];
    reportIssue(issue, dig(value, ...within), [...at, ...within], report);
  }
  return true;
}

function reportIssue(issue: Issue, found: unknown, path: Path, report: Report): void {
  const field = path.findLast((key) => typeof key === 'string') ?? '';
  if (found === undefined) return report('missing-field', path, quote(field));
  switch (issue.code) {
    case 'invalid_type':
      return report(
        'wrong-type',
        path,
        quote(field),
        issue.expected.replaceAll('record', 'object').replace(/\bint\b/, 'integer'),
        quote(found),
      );
    case 'invalid_value':
      return report('wrong-value', path, quote(field), issue.values.map(quote).join(', '), quote(found));
    case 'too_big':
    case 'too_small':
      // JSON has no largest integer; only JavaScript does.
      if (issue.origin === 'int') return;
      return report(
        'out-of-range',
        path,
        quote(field),
        issue.code === 'too_big' ? `≤ ${issue.maximum}` : `≥ ${issue.minimum}`,
      );
    case 'invalid_format':
      if (issue.format === 'datetime') return report('loose-date', path);
      return report('wrong-format', path, quote(field), issue.format === 'starts_with' ? 'file' : 'uri');
    default:
      if (field === 'data' || field === 'blob') report('wrong-format', path, quote(field), 'base64');
  }
}

/** Replaces a failed union by the issues of the branch that was probably meant. */
function narrow(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const { path } = issue;
  if (issue.errors.length === 0) {
    const values = (dig(issue, 'options') ?? []) as string[];
    return [{ code: 'invalid_value', path, values, message: '' }];
  }
  const branches = issue.errors.map((issues) => issues.flatMap(narrow));
  const isWrongKind = (inner: Issue): boolean => inner.code === 'invalid_type' && inner.path.length === 0;
  const isWrongTag = (inner: Issue): boolean =>
    inner.code === 'invalid_value' && inner.path.length === 1 && TAGS.has(inner.path[0]);
  const meant = branches.filter((issues) => !issues.some((inner) => isWrongKind(inner) || isWrongTag(inner)));
  const closest = meant.toSorted((a, b) => a.length - b.length)[0];
  if (closest) return closest.map((inner) => ({ ...inner, path: [...path, ...inner.path] }));

  const tags = branches.flat().filter(isWrongTag) as z.core.$ZodIssueInvalidValue[];
  if (tags[0])
    return [
      {
        ...tags[0],
        path: [...path, ...tags[0].path],
        values: [...new Set(tags.flatMap((tag) => tag.values))],
      },
    ];
  const kinds = (branches.flat().filter(isWrongKind) as z.core.$ZodIssueInvalidType[]).map(
    (inner) => inner.expected,
  );
  return [{ code: 'invalid_type', path, expected: [...new Set(kinds)].join(' | '), message: '' }];
}
