// Opens the playing page in WebKit, which is Safari's engine. It needs a display, such as xvfb-run gives.

import { Builder } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { PAGE, urlOf } from "../browser.js";

/** Code is optimised at its first call, so that short runs too go through the compiler that long ones do. */
const EAGER = { JSC_thresholdForOMGOptimizeAfterWarmUp: "1", JSC_thresholdForOMGOptimizeSoon: "1" };

export async function openInWebKit() {
  const builder = new DriverService.Builder(process.env.WEBKIT_DRIVER ?? "/usr/bin/WebKitWebDriver");
  const service = builder.setLoopback(true).setEnvironment({ ...process.env, ...EAGER }).build();
  const driver = await new Builder().usingServer(await service.start()).withCapabilities({ browserName: "MiniBrowser" }).build();
  await driver.manage().setTimeouts({ script: 120_000 });
  await driver.get(urlOf(PAGE));
  return { driver, close: () => driver.quit().finally(() => service.kill()) };
}
