/** Node would scan all 9 MB of TypeScript twice before an `import` of it, which takes half a second. */
import ts = require("typescript6");

export = ts;
