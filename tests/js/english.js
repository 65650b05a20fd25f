// Stands in for Django's catalogue, with no translations.

Object.assign(globalThis, {
  gettext: (text) => text,
  pgettext: (_context, text) => text,
  ngettext: (one, many, count) => count === 1 ? one : many,
  interpolate: (text, values) => text.replace(/%\((\w+)\)s/g, (_, name) => values[name]),
});
