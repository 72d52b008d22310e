package dev.waybill.orders.imports.table;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.orders.imports.layout.Unimportable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.springframework.util.xml.StaxUtils;

/**
 * Walks through a workbook before it is opened, holding none of it. The reader streams rows, but it keeps a whole row,
 * and every shared string, style and ranged formula, whatever their size.
 */
final class WorkbookLimits {

    /** Real workbooks unpack to some ten times their size. */
    private static final int MAX_RATIO = 100;

    private static final long ALWAYS_ALLOWED = 32L << 20;
    private static final long MAX_UNPACKED = 2L << 30;
    private static final int MAX_PARTS = 10_000;
    private static final int MAX_ROW_BYTES = 1 << 20;

    /** The reader searches all of them for each cell. */
    private static final int MAX_ARRAY_FORMULAS = 1000;

    private static final int BYTES_OF_A_KEPT_THING = 56;
    private static final Set<String> KEPT = Set.of("si", "xf", "numFmt", "sheet", "Relationship");
    private static final Pattern BEYOND_THE_LAST_COLUMN = Pattern.compile("\\$?[A-Za-z]{4}");

    private final long mayUnpack;
    private final long mayKeep;
    private long unpacked;
    private long unpackedBeforeRow;
    private long kept;
    private int arrayFormulas;

    /** Both are in bytes. */
    WorkbookLimits(long fileSize, long memory) {
        this.mayUnpack = Math.min(MAX_UNPACKED, Math.max(ALWAYS_ALLOWED, MAX_RATIO * fileSize));
        this.mayKeep = memory;
    }

    void check(ZipFile zip) throws IOException {
        if (zip.size() > MAX_PARTS
                || zip.stream().map(ZipEntry::getName).distinct().count() < zip.size()) {
            throw tooLarge("The workbook has too many parts. Copy the sheet into a new one.");
        }
        // What the archive says of itself is quick to ask, and the walk finds out if it lied.
        requireUnpackable(zip.stream()
                .mapToLong(part -> Math.min(part.getSize(), MAX_UNPACKED + 1))
                .sum());
        for (ZipEntry part : zip.stream().toList()) {
            try (InputStream bytes = new Counted(zip.getInputStream(part))) {
                unpackedBeforeRow = unpacked;
                walk(StaxUtils.createDefensiveInputFactory().createXMLStreamReader(bytes));
            } catch (XMLStreamException notXml) {
                // A picture, which is not read; or a damaged part, of which the reader gets no further than this.
            }
        }
    }

    private void walk(XMLStreamReader xml) throws XMLStreamException {
        int depth = 0;
        // The depths of the outermost open element that is held whole, and of one that is kept for good.
        int held = 0;
        int keeping = 0;
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                depth++;
                boolean isKept = isKept(xml);
                keeping = keeping == 0 && isKept ? depth : keeping;
                held = held == 0 && (isKept || xml.getLocalName().equals("row")) ? depth : held;
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                keeping = depth == keeping ? 0 : keeping;
                held = depth == held ? 0 : held;
                unpackedBeforeRow = held == 0 ? unpacked : unpackedBeforeRow;
                depth--;
            } else if (keeping > 0 && (xml.isCharacters() || event == XMLStreamConstants.CDATA)) {
                keep(xml.getText());
            }
        }
    }

    /** Also counts what keeping the element itself takes. */
    private boolean isKept(XMLStreamReader element) {
        String name = element.getLocalName();
        if (name.equals("c")
                && BEYOND_THE_LAST_COLUMN
                        .matcher(requireNonNullElse(element.getAttributeValue(null, "r"), ""))
                        .lookingAt()) {
            throw WorkbookFile.damaged();
        }
        boolean ranged = name.equals("f") && element.getAttributeValue(null, "ref") != null;
        if (ranged && "array".equals(element.getAttributeValue(null, "t")) && ++arrayFormulas > MAX_ARRAY_FORMULAS) {
            throw tooLarge(
                    "The workbook has more than 1,000 array formulas. Paste the sheet as values into a new one, or save it as CSV.");
        }
        if (!ranged && !KEPT.contains(name)) {
            return false;
        }
        kept += ranged ? 4 * BYTES_OF_A_KEPT_THING : BYTES_OF_A_KEPT_THING;
        keep("");
        for (int i = 0; i < element.getAttributeCount(); i++) {
            keep(element.getAttributeValue(i));
        }
        return true;
    }

    private void keep(String text) {
        kept += text.chars().allMatch(c -> c < 256) ? text.length() : 2L * text.length();
        if (kept > mayKeep) {
            throw tooLarge(
                    "The workbook has more different texts than fit in memory. Save it as CSV, or split it between two orders.");
        }
    }

    private void requireUnpackable(long bytes) {
        if (bytes > mayUnpack) {
            throw tooLarge("The workbook unpacks to more than " + (mayUnpack >> 20)
                    + " MiB, which is far more than its size. Save the sheet as CSV, or copy it into a new workbook.");
        }
    }

    private static Unimportable tooLarge(String reason) {
        return Unimportable.file(1, null, "workbook_too_large", reason);
    }

    private final class Counted extends FilterInputStream {

        Counted(InputStream bytes) {
            super(bytes);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = super.read(into, offset, length);
            unpacked += Math.max(0, count);
            requireUnpackable(unpacked);
            if (unpacked - unpackedBeforeRow > MAX_ROW_BYTES) {
                throw Unimportable.file(
                        1, null, "row_too_long", "A row or a text of the workbook unpacks to more than 1 MiB.");
            }
            return count;
        }
    }
}
