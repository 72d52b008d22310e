package dev.waybill.orders.imports.table;

import static java.util.stream.Collectors.joining;

import dev.waybill.orders.imports.layout.Excerpt;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import dev.waybill.orders.imports.layout.Unimportable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** An Excel workbook, of which one sheet is read. */
final class WorkbookFile implements TableFile {

    /** An instance reads one file at a time, and the rest of the heap is for intake. */
    private static final long MEMORY = Runtime.getRuntime().maxMemory() / 3;

    private static final int SHEETS_NAMED = 20;

    private final ReadableWorkbook workbook;
    private final @Nullable String wanted;
    private final HeaderSearch search;
    private @Nullable Sheet chosen;

    private WorkbookFile(ReadableWorkbook workbook, @Nullable String wanted, HeaderSearch search) {
        this.workbook = workbook;
        this.wanted = wanted;
        this.search = search;
    }

    /** An archive is read from its end, so it goes to a file. That loses its name once it is open. */
    static WorkbookFile open(InputStream bytes, @Nullable String sheet, HeaderSearch search) throws IOException {
        Path copy = Files.createTempFile("waybill-import", ".xlsx");
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                bytes.transferTo(out);
            }
            return new WorkbookFile(reading(() -> open(copy.toFile())), sheet, search);
        } finally {
            Files.delete(copy);
        }
    }

    private static ReadableWorkbook open(File file) throws IOException {
        try (var zip = new ZipFile(file)) {
            if (zip.stream().noneMatch(part -> part.getName().matches("(?i)xl/workbook[^/]*\\.xml"))) {
                throw Unimportable.file(
                        1,
                        null,
                        "not_a_workbook",
                        "The file is an archive, but no Excel workbook. Unpack a ZIP file, and save another kind of spreadsheet as .xlsx or CSV.");
            }
            new WorkbookLimits(file.length(), MEMORY).check(zip);
            boolean hasStyles = zip.stream().anyMatch(part -> part.getName().matches("(?i)xl/styles[^/]*\\.xml"));
            return new ReadableWorkbook(file, new ReadingOptions(hasStyles, true));
        }
    }

    @Override
    public Table fromTheTop() {
        if (chosen == null) {
            chosen = wanted == null ? theOnlyCandidate() : named(wanted);
        }
        return SheetRows.read(chosen, search);
    }

    @Override
    public @Nullable String sheet() {
        return chosen == null ? null : Excerpt.of(chosen.getName());
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }

    private Sheet named(String name) {
        return workbook.getSheets()
                .filter(sheet -> name.equalsIgnoreCase(SpreadsheetText.clean(sheet.getName())))
                .findFirst()
                .orElseThrow(() -> Unimportable.file(
                        1,
                        null,
                        "unknown_sheet",
                        "The workbook has no sheet named " + Excerpt.of(name) + ". It has "
                                + names(workbook.getSheets().toList()) + "."));
    }

    /** Notes and summaries beside the data are passed over. Between two sheets that look alike, nobody guesses. */
    private Sheet theOnlyCandidate() {
        NavigableMap<Likeness, List<Sheet>> sheets = new TreeMap<>();
        workbook.getSheets()
                .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                .forEach(sheet -> sheets.computeIfAbsent(likenessOf(sheet), likeness -> new ArrayList<>())
                        .add(sheet));
        if (sheets.isEmpty()) {
            throw Unimportable.file(1, null, "empty_file", "The workbook has no visible sheet.");
        }
        List<Sheet> best = sheets.lastEntry().getValue();
        if (best.size() > 1 && sheets.lastKey().compareTo(Likeness.SOME_TABLE) >= 0) {
            throw Unimportable.file(
                    1,
                    null,
                    "several_sheets",
                    "The workbook has several sheets that could be meant: " + names(best)
                            + ". Name the sheet to import.");
        }
        return best.get(0);
    }

    private enum Likeness {
        EMPTY,
        NO_TABLE,
        SOME_TABLE,
        A_LAYOUT
    }

    private Likeness likenessOf(Sheet sheet) {
        try {
            SheetRows.requireHeader(sheet, search);
            return Likeness.A_LAYOUT;
        } catch (UnknownColumns unknown) {
            return unknown.isNearMiss() ? Likeness.A_LAYOUT : Likeness.SOME_TABLE;
        } catch (Unimportable other) {
            return switch (other.problem().code()) {
                case "empty_file" -> Likeness.EMPTY;
                case "unknown_header" -> Likeness.NO_TABLE;
                default -> Likeness.A_LAYOUT;
            };
        }
    }

    private static String names(List<Sheet> sheets) {
        return sheets.stream()
                .limit(SHEETS_NAMED)
                .map(sheet -> Excerpt.of(sheet.getName()))
                .collect(joining(", "));
    }

    /** The reader reports a damaged file by any exception, checked or not. */
    static <T> T reading(Callable<T> step) {
        try {
            return step.call();
        } catch (Unimportable explained) {
            throw explained;
        } catch (Exception unreadable) {
            throw damaged();
        }
    }

    static Unimportable damaged() {
        return Unimportable.file(
                1,
                null,
                "damaged_workbook",
                "The workbook is damaged or incomplete. Open it in a spreadsheet, and save it again as .xlsx.");
    }
}
