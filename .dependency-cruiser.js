/** Each folder of lib/ may import only those before it. */
const LAYERS = 'protocol page store cdp policy models snapshot browser sheets workflows tools agent bridge'.split(' ');

const layerRules = LAYERS.slice(0, -1).map((layer, index) => ({
  name: `${layer}-imports-upwards`,
  severity: 'error',
  from: { path: `^lib/${layer}/` },
  to: { path: `^lib/(${LAYERS.slice(index + 1).join('|')})/` },
}));

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...layerRules,
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('lib-stands-alone', { path: '^lib/' }, { path: '^(host|components|entrypoints)/' }),
    forbid('host-knows-only-the-protocol', { path: '^host/' }, { path: '^(lib/(?!protocol/)|components|entrypoints)' }),
    forbid(
      'views-do-not-drive-pages',
      { path: '^components/' },
      { path: '^lib/cdp/', dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
