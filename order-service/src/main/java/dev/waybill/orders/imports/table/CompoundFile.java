package dev.waybill.orders.imports.table;

import dev.waybill.orders.imports.layout.Unimportable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The container of both Excel's old format and its encrypted workbooks. Neither is read, but the advice differs. */
final class CompoundFile {

    /** Its directory has entries of this size, each beginning with a name. */
    private static final int ENTRY_BYTES = 128;

    private static final byte[] ENCRYPTED = "EncryptedPackage".getBytes(StandardCharsets.UTF_16LE);

    private CompoundFile() {}

    static Unimportable explain(InputStream bytes) throws IOException {
        byte[] entry = new byte[ENTRY_BYTES];
        while (bytes.readNBytes(entry, 0, ENTRY_BYTES) == ENTRY_BYTES) {
            if (Arrays.equals(entry, 0, ENCRYPTED.length, ENCRYPTED, 0, ENCRYPTED.length)) {
                return Unimportable.file(
                        1,
                        null,
                        "encrypted",
                        "The workbook is encrypted. Save a copy without the password, and send that.");
            }
        }
        return Unimportable.file(
                1,
                null,
                "old_workbook",
                "The file is in Excel's old .xls format, or is encrypted. Save it as an .xlsx workbook without a password.");
    }
}
