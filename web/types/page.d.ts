// Types for the globals of the engine's gl.js, and for browser APIs that TypeScript does not
// declare.

declare const importObject: { env: WebAssembly.ModuleImports };
declare const wasm_memory: WebAssembly.Memory;

type GameExports = {
  memory: WebAssembly.Memory;
  quad_main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  render_sound(frames: number, rate: number, buffered: number, underruns: number): number;
};

interface Window {
  tiltwingTrace?: object;
}

interface Navigator {
  standalone?: boolean;
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface Document {
  featurePolicy?: { features(): string[]; allowsFeature(feature: string): boolean };
}

interface ScreenOrientation {
  lock?(way: string): Promise<void>;
}

interface PermissionGate {
  requestPermission?(): Promise<string>;
}

declare class AudioWorkletProcessor {
  port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
