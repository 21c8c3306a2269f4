import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { parseCsv, toCsv } from '../../lib/sheets/csv.ts';
import { inlineRows, readRows } from '../../lib/sheets/read.ts';
import { respell } from '../../lib/sheets/typed.ts';
import { writeSheet } from '../../lib/sheets/write.ts';

const read = (content, wanted = ['name', 'zip code'], name = 'rows.csv') => readRows(new File([content], name), wanted);
const ROWS = [
  ['Ana, Núñez', '01234'],
  ['Bo', '90210'],
];

describe('a CSV file', () => {
  test.each(
    Object.entries({
      'semicolons and a BOM': '\ufeffname;zip code\r\nAna, Núñez;01234\r\nBo;90210\r\n',
      tabs: 'name\tzip code\nAna, Núñez\t01234\nBo\t90210',
      'a title and details above': 'Name\nExported,today\n\nname,zip code,x\n"Ana, Núñez",01234,\nBo,90210,',
      'a separator line': 'sep=;\nname;zip code\nAna, Núñez;01234\nBo;90210',
      'other case, spaces and order': 'ZIP_Code , Name \n01234, "Ana, Núñez"\n90210, Bo\n',
      'blank rows and mixed line ends': 'name,zip code\r\n\r\n"Ana, Núñez",01234\r,\n  \nBo,90210\n,\n',
      'guarded zeros and loose accents': 'name,zip code\n"Ana, Nu\u0301n\u0303ez",="01234"\nBo,90210',
      'a code fence': '```csv\nname,zip code,x\n"Ana, Núñez",01234,\nBo,90210,\n```',
    }),
  )('with %s gives the same rows', async (_, content) => expect((await read(content)).rows).toEqual(ROWS));

  test('has what is no record left out, and says so', async () => {
    const { rows, leftOut } = await read(
      'name,zip code,kg\n,,(kg)\n"Ana, Núñez",01234,1\nname,zip code,kg\nBo,90210,2\nTotal,,3',
    );
    expect(rows).toEqual(ROWS);
    expect(leftOut).toEqual(['line 2 (units)', 'line 4 (the header again)', 'line 6 (totals)']);
  });

  test.each([
    ['name,zip code\nAna, Núñez,01234', 'Line 2 has 3 cells'],
    ['name,zip code\n"Ana,1\nBo,2', 'Line 2 has a quote that is not closed'],
    ['name,zip code\nAna,#N/A', 'Line 2, column "zip code" holds "#N/A"'],
    ['name,zip code\nAna,4.47912E+11', 'last digits'],
    ['name,zip code\n{{secret:bank}},1', 'saved secret'],
    ['name,zip code,name\na,1,b', 'Two columns are named "name"'],
    ['name,postcode\na,1', 'There is no column "zip code"'],
    ['name,zip code\n', 'There are no rows'],
    ['', 'is empty'],
    [new Uint8Array([0x6e, 0xe9, 0x0a]), 'not UTF-8'],
  ])('is refused with its cause: %#', (content, cause) => expect(read(content)).rejects.toThrow(cause));

  const cell = fc.string({ unit: fc.constantFrom(...'ab1 ,;"\n\t=+-@李') });

  test('that we write holds no formula, and reads back as it was', () =>
    fc.assert(
      fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (rows) => {
        const text = toCsv({ columns: ['a', 'b'], rows });
        for (const one of Papa.parse(text, { delimiter: ',', newline: '\r\n' }).data.flat())
          expect(one).not.toMatch(/^\s*[=@]|^[+-]\D/);
        const back = parseCsv(text.slice(1, -2), ',').slice(1);
        expect(back.map((row) => row.map((one) => one.replace(/^'/, '')))).toEqual(rows);
      }),
    ));
});

describe('a workbook', () => {
  test('gives what its cells show, from the sheet that has the columns', async () => {
    const typed = (value, format) => ({ value, format });
    const data = [
      ['Members'],
      [],
      ['Zip', 'Day', 'At', 'Share', 'Sum'],
      [
        typed(501, '00000'),
        typed(new Date('2031-04-29'), 'd/m/yy'),
        typed(new Date('2031-04-29T17:30Z'), 'd/m/yy h:mm'),
        typed(0.15, '0%'),
        typed(1000.1 + 0.2, '#,##0.00'),
      ],
    ];
    const blob = await writeXlsxFile([
      { sheet: 'Notes', data: [['Read me']] },
      { sheet: 'Data', data },
    ]).toBlob();
    const { rows } = await read(blob, ['zip', 'day', 'at', 'share', 'sum'], 'a.XLSX');
    expect(rows).toEqual([['00501', '2031-04-29', '2031-04-29 17:30', '15%', '1000.3']]);
  });

  test('that we write keeps zeros, long numbers and formulas as text', async () => {
    const table = { columns: ['a', 'b', 'c'], rows: [['007', '12345678901234567890', '=A1']] };
    expect((await readRows(await writeSheet(table, 'xlsx', 'a'), table.columns)).rows).toEqual(table.rows);
  });

  test('that is broken, or that unpacks to too much, is refused', async () => {
    await expect(read('name,zip', ['name'], 'a.xlsx')).rejects.toThrow('not a readable XLSX');
    const zip = zipSync({ 'xl/workbook.xml': new Uint8Array(101 * 2 ** 20) }, { level: 1 });
    await expect(read(zip, ['name'], 'a.xlsx')).rejects.toThrow('unpacks to over');
  });
});

test('inline rows may differ in the case of their keys, and lack some', () =>
  expect(inlineRows([{ Name: 'a', n: 0 }, { name: 'b', n: null }, {}], ['name', 'n']).rows).toEqual([
    ['a', '0'],
    ['b', ''],
    ['', ''],
  ]));

describe('for a date or number field', () => {
  test.each([
    ['date', ['01/02/2031', '31/01/2031', ''], ['2031-02-01', '2031-01-31', '']],
    ['date', ['1/2/31', '1/31/29'], ['1931-01-02', '2029-01-31']],
    [
      'date',
      ['01.02.2031', '2031/2/1', '1 Feb 2031', 'February 1, 2031', '47880', '2031年2月1日'],
      Array(6).fill('2031-02-01'),
    ],
    ['number', ['1,234', '1,234.5', '$7', '１２'], ['1234', '1234.5', '7', '12']],
    ['number', ['1.234', '12,5', '1 234,5', '−3'], ['1234', '12.5', '1234.5', '-3']],
  ])('the column settles how %s cells are read: %j', (kind, cells, values) =>
    expect(respell(cells, 'c', kind)).toEqual(values),
  );

  test('what could be either, or is neither, is not guessed', () => {
    expect(() => respell(['01/02/2031'], 'c', 'date')).toThrow('could be 2031-02-01 or 2031-01-02');
    expect(() => respell(['1,234'], 'c', 'number')).toThrow('could be 1234 or 1.234');
    expect(() => respell(['31/01/2031', '30/02/2031'], 'c', 'date')).toThrow('Row 2');
    expect(() => respell(['5', 'about 6'], 'c', 'number')).toThrow('"about 6" is not a number');
  });
});
