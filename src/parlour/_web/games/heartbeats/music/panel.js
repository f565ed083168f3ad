// The lobby's music.

/**
 * @param {HTMLElement} root
 * @param {import("../../../lib/screen.js").LobbyStage} stage
 */
export function mountPanel(root, stage) {
  return { show: (/** @type {unknown} */ table) => void [root, stage, table], destroy() {} };
}
