// Answers a question with its findings, and then with null.
import { initSync, signature, think } from "./generated/core";

export interface Task {
  module: WebAssembly.Module;
  question: string;
}

onmessage = ({ data: { module, question } }: MessageEvent<Task>) => {
  initSync({ module });
  think(question, (finding: string) => postMessage(finding));
  postMessage(null);
};

// For the test and the benchmark that hold this build to the native one.
Object.assign(self, { signature });
