/** What the SDK's makefile for the ESP32 needs. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { targetVariable } from "./moddable.js";
import {
  ESP32_GUIDE,
  findInFolders,
  findVersionFault,
  IS_WINDOWS,
  inHome,
  type Requirement,
  search,
} from "./search.js";

function minorRelease(tag: string): string {
  return tag.replace(/^v/, "").split(".").slice(0, 2).join(".");
}

function findIdf(): Requirement {
  const needed = targetVariable("esp32", "EXPECTED_ESP_IDF") ?? "v6.0";
  const release = minorRelease(needed);
  return search({
    name: "ESP-IDF",
    variable: "IDF_PATH",
    // The SDK's guide uses the first two, xs-dev the third, and Espressif the rest.
    usual: inHome(
      `esp32/esp-idf-${needed}`,
      "esp32/esp-idf",
      ".local/share/esp32/esp-idf",
      "esp/esp-idf",
      `esp/${needed}/esp-idf`,
    ),
    proof: "tools/idf.py",
    guide: ESP32_GUIDE,
    findFault: (path) =>
      findVersionFault(path, `${release}.x`, (tag) => minorRelease(tag) === release),
  });
}

/** The PATH of a build: mcconfig runs ESP-IDF's export script, unless the shell has done so. */
function exportedPath(idf: string): string | undefined {
  if (findInFolders("idf.py", process.env.PATH)) return process.env.PATH;
  const options = { env: { ...process.env, IDF_PATH: idf }, encoding: "utf8" } as const;
  const { stdout } = IS_WINDOWS
    ? spawnSync('call "%IDF_PATH%\\export.bat" >nul && path', { ...options, shell: true })
    : spawnSync("bash", ["-c", 'source "$IDF_PATH/export.sh" >&2 && echo "$PATH"'], options);
  return stdout?.trim().replace(/^PATH=/, "");
}

export function esp32Requirements(target: string): Requirement[] {
  const idf = findIdf();
  if (!idf.path || idf.fault) return [idf];
  const chip = targetVariable(target, "ESP32_SUBCLASS") ?? "esp32";
  const compiler = /^esp32(s\d)?$/.test(chip) ? `xtensa-${chip}-elf-gcc` : "riscv32-esp-elf-gcc";
  const installer = join(idf.path, IS_WINDOWS ? "install.bat" : "install.sh");
  return [
    idf,
    {
      name: `the compiler ${compiler}`,
      path: findInFolders(compiler, exportedPath(idf.path)),
      sought: "among the tools that ESP-IDF exports",
      guide: ESP32_GUIDE,
      cure: `Run "${installer} ${chip}", and then open a new terminal`,
    },
  ];
}
