// Workbooks as Excel stores them, written and read without the libraries that the server uses.

import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const relations = (type, targets) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(
      (target, at) =>
        `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

/** A cell is text, a number, `{ padded }` for a number that is shown as six digits, or `{ xml }`. */
function cell(value, place) {
  if (value.xml) return `<c r="${place}">${value.xml}</c>`;
  if (typeof value === 'string')
    return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return `<c r="${place}" s="${value.padded ? 1 : 0}"><v>${value.padded ?? value}</v></c>`;
}

/** A row that is a string is XML to follow the cells. */
function sheet(lines) {
  const [rows, after] = [lines.filter(Array.isArray), lines.filter((it) => !Array.isArray(it))];
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, 'ABCDEFGH'[column] + (at + 1))).join('')}</row>`;
  return `<worksheet ${MAIN}><sheetData>${rows.map(row).join('')}</sheetData>${after.join('')}</worksheet>`;
}

/**
 * `sheets` has each sheet's rows by its name, `extra` further parts, and `settings` further XML.
 * Conditional style 0 is bold, and 1 pads a number to four digits.
 */
export function writeWorkbook(sheets, extra = {}, settings = '') {
  const names = Object.keys(sheets);
  const paths = names.map((_, at) => `worksheets/sheet${at + 1}.xml`);
  const entries = names.map(
    (name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const parts = {
    '_rels/.rels': relations('officeDocument', ['xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': relations('worksheet', paths),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${entries.join('')}</sheets>${settings}</workbook>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts><numFmt numFmtId="164" formatCode="000000"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="164" applyNumberFormat="1"/></cellXfs>
      <dxfs><dxf><font><b/></font></dxf><dxf><numFmt numFmtId="165" formatCode="0000"/></dxf></dxfs></styleSheet>`,
    ...Object.fromEntries(names.map((name, at) => [`xl/${paths[at]}`, sheet(sheets[name])])),
  };
  const files = Object.fromEntries(
    Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]),
  );
  return Buffer.from(zipSync({ ...files, ...extra }));
}

/** Each sheet's rows, without their empty cells. Text comes as a string, and a formula throws. */
export function readWorkbook(bytes) {
  const parts = unzipSync(new Uint8Array(bytes));
  const text = (xml) =>
    xml.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
  const value = ([, xml]) => {
    if (xml.includes('<f>')) throw new Error(`a formula: ${xml}`);
    return xml.includes('<is>')
      ? text(xml.match(/<t.*?>(.*)<\/t>/s)[1])
      : Number(xml.match(/<v>(.*)<\/v>/)[1]);
  };
  const names = [...strFromU8(parts['xl/workbook.xml']).matchAll(/<sheet name="(.*?)"/g)];
  const rows = (at) =>
    [...strFromU8(parts[`xl/worksheets/sheet${at + 1}.xml`]).matchAll(/<row .*?<\/row>/gs)].map(
      ([row]) => [...row.matchAll(/<c .*?>(.*?)<\/c>/gs)].map(value),
    );
  return Object.fromEntries(names.map(([, name], at) => [name, rows(at)]));
}
