import * as z from 'zod';

// #region zod
z.enum(['red', 'green']); // one of these
z.int().min(0).max(100); // a whole number
z.string().optional(); // may be left out
z.boolean().default(false); // filled in
// #endregion
