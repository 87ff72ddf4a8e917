// Stands in for the webview's IPC: the page's commands go to the preview server instead.
window.__TAURI_INTERNALS__ = {
  async invoke(command, parameters = {}) {
    // A browser has no save dialog to offer, so the file becomes a download.
    if (command === "offer_file") {
      const href = `data:application/octet-stream;base64,${parameters.file.bytes}`;
      Object.assign(document.createElement("a"), { href, download: parameters.file.name }).click();
      return true;
    }
    const response = await fetch(`/invoke/${command}`, { method: "POST", body: JSON.stringify(parameters) });
    const result = await response.json();
    if ("Err" in result) throw result.Err;
    return result.Ok;
  },
};
