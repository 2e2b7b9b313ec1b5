// Sets print jobs with the site's Typst, as its worker does: typeset.mjs TYPESETTER PACKAGE JOB.json...
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

const [folder, source, ...jobs] = process.argv.slice(2);
const read = (...path) => readFileSync(join(...path));
const typst = await import(`data:text/javascript;base64,${read(folder, "typst.js").toString("base64")}`);
await typst.default({ module_or_path: gunzipSync(read(folder, "typst.bin")) });

const builder = new typst.TypstCompilerBuilder();
for (const font of globSync(join(source, "printing/fonts/*.ttf")).sort()) await builder.add_raw_font(read(font));
const compiler = await builder.build();
const templates = join(source, "printing/templates");
for (const path of globSync("**/*.typ", { cwd: templates })) compiler.map_shadow(`/${path}`, read(templates, path));

for (const file of jobs) {
  const { main, inputs, drawings } = JSON.parse(read(file));
  for (const [name, path] of Object.entries(drawings))
    compiler.map_shadow(`/pictures/${name}`, read(source, "pictures", path));
  const { result, diagnostics } = compiler.compile(`/${main}`, Object.entries(inputs), "pdf", 3);
  if (!result) throw new Error(JSON.stringify(diagnostics));
  writeFileSync(file.replace(/json$/, "pdf"), result);
}
