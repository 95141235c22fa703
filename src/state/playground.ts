import { BUILT_IN_HOSTS, BUILT_IN_SERVERS } from './built-ins';
import { createLab, type Lab } from './lab';
import { usePreferences } from './preferences';

/** The playground outlives its page, so that a visit to a lesson loses neither its trace nor its servers. */
export const playground: Lab = createLab({
  savedAs: 'play',
  originals: [...BUILT_IN_SERVERS, ...BUILT_IN_HOSTS],
  autostart: ['starter'],
  era: usePreferences.getState().era,
});
