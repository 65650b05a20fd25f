// The types that the JSDoc comments in static/js name. They are global, so no module imports them,
// and they are outside static/, so no tablet is sent them.

/// <reference path="./protocol.d.ts" />
/// <reference path="./screens.d.ts" />
/// <reference path="./decks.d.ts" />
/// <reference path="./examples.d.ts" />
/// <reference path="./pages.d.ts" />
/// <reference path="./games/cento.d.ts" />
/// <reference path="./games/switch.d.ts" />
/// <reference path="./games/hundred.d.ts" />
/// <reference path="./games/alone.d.ts" />
