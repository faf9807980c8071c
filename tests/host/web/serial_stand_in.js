// Stands in for navigator.serial, with one port whose far end is `exchange` in the test.
// It is as strict as Chromium about opening twice and closing while a stream is locked.
{
  const state = { chosen: 0, open: false, refusal: null, listed: true };
  const latin = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const failure = (name) => new DOMException("from the stand-in", name);

  const port = {
    async open({ baudRate }) {
      if (state.open || !baudRate) throw failure("InvalidStateError");
      if (state.refusal === "NetworkError") throw failure(state.refusal);
      state.open = true;
      state.dtr = false;
      let [unsent, wake, listening] = ["", () => {}, true];
      const serve = async (stream) => {
        while (listening) {
          const sent = unsent;
          unsent = "";
          const { answer, more } = await window.exchange(sent);
          if (!listening) return;
          if (answer === null) return stream.error(failure("NetworkError"));
          for (const packet of answer.match(/[^]{1,64}/g) ?? []) {
            stream.enqueue(Uint8Array.from(packet, (mark) => mark.charCodeAt(0)));
          }
          if (!more && !unsent) await new Promise((resolve) => (wake = resolve));
        }
      };
      this.readable = new ReadableStream({
        start: (stream) => void serve(stream),
        cancel: () => void (listening = false),
      });
      this.writable = new WritableStream({
        write(bytes) {
          if (state.dtr) unsent += latin(bytes); // or else the board would not answer
          wake();
        },
      });
    },
    async setSignals({ dataTerminalReady }) {
      state.dtr = dataTerminalReady;
    },
    async close() {
      if (this.readable.locked || this.writable.locked) throw new TypeError("a stream is locked");
      state.open = false;
    },
  };

  const serial = {
    state,
    getPorts: async () => (state.chosen && state.listed ? [port] : []),
    async requestPort({ filters }) {
      if (state.refusal && state.refusal !== "NetworkError") throw failure(state.refusal);
      if (!filters.some((filter) => filter.usbVendorId === 0x2e8a)) throw failure("NotFoundError");
      state.chosen++;
      return port;
    },
  };
  Object.defineProperty(navigator, "serial", { value: serial });
}
