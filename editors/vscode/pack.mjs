// Writes ainet-flow.vsix, or the file named as the argument. A .vsix is a zip with two manifests; vsce would do the
// same, but needs Node 22 and brings a publishing client with it.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { strToU8, zipSync } from "fflate";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const { devDependencies, scripts, ...manifest } = JSON.parse(readFileSync(here("package.json"), "utf8"));

const { outputFiles } = buildSync({
  entryPoints: [here("extension.mjs")],
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  write: false,
});

const vsixManifest = `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${manifest.name}" Version="${manifest.version}" Publisher="${manifest.publisher}"/>
    <DisplayName>${manifest.displayName}</DisplayName>
    <Description xml:space="preserve">${manifest.description}</Description>
    <Categories>${manifest.categories}</Categories>
    <Properties>
      <Property Id="Microsoft.VisualStudio.Code.Engine" Value="${manifest.engines.vscode}"/>
      <Property Id="Microsoft.VisualStudio.Code.ExtensionKind" Value="${manifest.extensionKind}"/>
    </Properties>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/>
    <Asset Type="Microsoft.VisualStudio.Services.Content.Details" Path="extension/README.md" Addressable="true"/>
  </Assets>
</PackageManifest>
`;

const contentTypes = `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".js" ContentType="application/javascript"/>
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".md" ContentType="text/markdown"/>
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>
`;

const copied = ["README.md", "flow.tmLanguage.json", "language-configuration.json"];
const archive = zipSync({
  "extension.vsixmanifest": strToU8(vsixManifest),
  "[Content_Types].xml": strToU8(contentTypes),
  "extension/package.json": strToU8(JSON.stringify(manifest, null, 2)),
  "extension/dist/extension.js": outputFiles[0].contents,
  ...Object.fromEntries(copied.map((name) => [`extension/${name}`, readFileSync(here(name))])),
});
const target = process.argv[2] ?? here("ainet-flow.vsix");
writeFileSync(target, archive);
console.log(target);
