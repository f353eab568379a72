use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

fn read(bytes: &[u8]) -> Result<Table, ReadError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    read_table(file.path())
}

/// Each row as `line:cell|cell`.
fn shown(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes.as_ref())
        .unwrap()
        .rows
        .iter()
        .map(|row| format!("{}:{}", row.line, row.cells.join("|")))
        .collect()
}

fn text(text: &str) -> Cell<'_> {
    Cell::Text(text.into())
}

#[test]
fn separators_and_quoting_are_told_from_the_text() {
    for (source, expected) in [
        (
            "a,b\r\n\"x;\r\n\"\"y\"\"\",2\r\n\r\n,\r\n3,4",
            &["1:a|b", "2:x;\r\n\"y\"|2", "6:3|4"][..],
        ),
        ("a;b\rну, и что;0,5\r", &["1:a|b", "2:ну, и что|0,5"]),
        ("Review, June\na\tb\n1, 2\t3", &["1:Review, June", "2:a|b", "3:1, 2|3"]),
        ("sep=|\na|b\n1;2|3", &["2:a|b", "3:1;2|3"]),
        (
            "a;b\n\"Да, он;x \t y\nсказал \"нет\";z",
            &["1:a|b", "2:\"Да, он|x \t y", "3:сказал \"нет\"|z"],
        ),
        ("formula\nну, и что\nещё бы", &["1:formula", "2:ну, и что", "3:ещё бы"]),
        ("formula\n\"ну, и что\"\n\"да, да\"", &["1:formula", "2:ну, и что", "3:да, да"]),
        ("", &[]),
    ] {
        assert_eq!(shown(source), expected);
    }
}

#[test]
fn a_cut_file_is_an_error() {
    let cut = read(b"a,b\n\"1,2\",3\n4,\"5, and");
    assert!(matches!(cut, Err(ReadError::Quote { line: 3 })), "{cut:?}");
}

#[test]
fn the_header_is_found_under_a_title() {
    let table = read(
        &encoding_rs::WINDOWS_1251
            .encode("Проверка формул;;\nФормула; Left_Context ;x\nещё бы;да")
            .0,
    )
    .unwrap();
    let header = table.find_header(&["left context", "формула"]).unwrap();
    assert_eq!((header.row, header.column("LEFT CONTEXT"), header.column("y")), (1, Some(1), None));
    assert_eq!([table.rows[2].cell(0), table.rows[2].cell(2)], ["ещё бы", ""]);
    assert_eq!(table.find_header(&["формула", "y"]), None);
}

#[test]
fn csv_text_never_becomes_a_formula() {
    let mut writer = CsvWriter::new(Vec::new(), &["a", "b", "c", "d"]).unwrap();
    writer.row(&[text("=1+1"), Cell::Number(-0.5), Cell::Integer(7), Cell::Empty]).unwrap();
    assert_eq!(writer.finish().unwrap(), "\u{FEFF}a,b,c,d\n'=1+1,-0.5,7,\n".as_bytes());
}

#[test]
fn a_workbook_overflows_into_more_sheets_and_reads_back() {
    let long = "я".repeat(40_000);
    let write = || {
        let mut writer = XlsxWriter::new(&["a", "b"]).unwrap();
        writer.sheet_rows = 3;
        writer.row(&[text("=1+1"), Cell::Number(0.5)]).unwrap();
        writer.row(&[text("007"), Cell::Integer(u64::MAX)]).unwrap();
        writer.row(&[text(&long), Cell::Integer(7)]).unwrap();
        writer.finish().unwrap()
    };
    let cut = format!("2:{}…|7", "я".repeat(32_766));
    assert_eq!(shown(write()), ["1:a|b", "2:=1+1|0.5", "3:007|18446744073709551615", &cut]);
    assert_eq!(write(), write());
    assert!(read(&write()[..500]).unwrap_err().to_string().contains("damaged"));
}

#[test]
fn a_sheet_of_notes_is_passed_over() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "Checked in June").unwrap();
    workbook.add_worksheet().write_row_matrix(2, 1, [["a", "b"], ["1", "2"]]).unwrap();
    assert_eq!(shown(workbook.save_to_buffer().unwrap()), ["3:a|b", "4:1|2"]);
}

#[test]
fn a_later_sheet_may_have_more_columns_in_another_order() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, [["a", "b"], ["1", "2"]]).unwrap();
    workbook.add_worksheet().write_row_matrix(0, 0, [["B", "note", "a"], ["4", "x", "3"]]).unwrap();
    workbook.add_worksheet().write_row_matrix(0, 0, [["a", "total"], ["all", "2"]]).unwrap();
    assert_eq!(shown(workbook.save_to_buffer().unwrap()), ["1:a|b|note", "2:1|2", "2:3|4|x"]);
}

#[test]
fn a_date_is_read_as_a_date() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let date = rust_xlsxwriter::ExcelDateTime::from_ymd(2020, 3, 1).unwrap();
    let format = rust_xlsxwriter::Format::new().set_num_format("dd.mm.yyyy");
    workbook.add_worksheet().write_with_format(0, 0, &date, &format).unwrap();
    assert_eq!(shown(workbook.save_to_buffer().unwrap()), ["1:2020-03-01"]);
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn csv_reads_back_as_written(
        rows in prop::collection::vec(prop::array::uniform2("[-=+@'\",;\t\r\n я]{0,5}"), 0..6),
    ) {
        let mut writer = CsvWriter::new(Vec::new(), &["n", "a", "b"]).unwrap();
        for [a, b] in &rows {
            writer.row(&[Cell::Integer(1), text(a), text(b)]).unwrap();
        }
        let table = read(&writer.finish().unwrap()).unwrap();
        let read_back: Vec<_> = table.rows[1..].iter().map(|row| &row.cells[1..]).collect();
        prop_assert_eq!(read_back, rows.iter().collect::<Vec<_>>());
    }
}
