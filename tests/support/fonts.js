/** The texts that a system font drew, as one can hide a missing bundled font. What players typed is left out. */
export async function drawnInSystemFonts(page) {
  await page.evaluate(() => document.fonts.ready);
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([devtools.send("DOM.enable"), devtools.send("CSS.enable")]);
  const { root } = await devtools.send("DOM.getDocument");
  const selector = ":is(h1, h2, p, small, th, .characters, label span, button > span):not(:has(bdi), .licence)";
  const { nodeIds } = await devtools.send("DOM.querySelectorAll", { nodeId: root.nodeId, selector });
  const drawn = async (nodeId) => {
    const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", { nodeId });
    if (fonts.every((font) => font.isCustomFont)) return [];
    return (await devtools.send("DOM.getOuterHTML", { nodeId })).outerHTML;
  };
  // A part of the screen may be drawn anew meanwhile.
  const found = await Promise.all(nodeIds.map((nodeId) => drawn(nodeId).catch(() => [])));
  await devtools.detach();
  return found.flat();
}
