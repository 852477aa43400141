// Chromium's own counters.

/** The milliseconds that the page's main thread spends on `counter`, such as "ScriptDuration", during `work`. */
export async function spent(browser, counter, work) {
  const read = async () => {
    const { metrics } = await browser.devtools("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === counter).value;
  };
  await browser.devtools("Performance.enable");
  const before = await read();
  const result = await work();
  return { time: (await read()) - before, result };
}
