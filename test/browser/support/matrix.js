// Which of the two commands runs a test: `npm test`, or the slower `npm run test:matrix`. Each test is in exactly one.

/** The options of a test or a describe block that belongs to `npm run test:matrix`. */
export const MATRIX = { tags: ["matrix"] };

/**
 * `test.each` or `describe.each` for profiles that do not differ in what the test is about.
 * `npm test` runs the last profile, and the matrix runs the others.
 */
export function eachProfile(testOrDescribe, profiles) {
  return (title, body) => {
    testOrDescribe.each(profiles.slice(0, -1))(title, MATRIX, body);
    testOrDescribe.each(profiles.slice(-1))(title, body);
  };
}
