package dev.waybill.orders.imports;

import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.orders.imports.StagedRows.Staged;
import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Layout;
import dev.waybill.orders.imports.layout.Row;
import dev.waybill.orders.imports.layout.Unimportable;
import dev.waybill.orders.imports.table.CsvFile;
import dev.waybill.orders.imports.table.ItemNumbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Turns an upload into staged rows. After a restart it reads from the top again, and stages only what is not yet there. */
@Service
class ReadUpload {

    private static final int MAX_ROWS = 2_000_000;
    private static final int ROWS_PER_COMMIT = 2000;

    private final Imports imports;
    private final Uploads uploads;
    private final StagedRows staged;
    private final LooseLines looseLines;
    private final EndImport end;
    private final TransactionOperations transactions;

    ReadUpload(
            Imports imports,
            Uploads uploads,
            StagedRows staged,
            LooseLines looseLines,
            EndImport end,
            TransactionOperations transactions) {
        this.imports = imports;
        this.uploads = uploads;
        this.staged = staged;
        this.looseLines = looseLines;
        this.end = end;
        this.transactions = transactions;
    }

    /** Does nothing if the file has been read or the import has ended. */
    void read(UUID id) throws IOException, InterruptedException {
        Optional<RunningImport> unread = transactions.execute(transaction -> lockUnread(id));
        try {
            if (unread.isPresent()) {
                stageAll(id, open(unread.get()));
            }
        } catch (Unimportable unreadable) {
            ifUnread(id, work -> end.unreadable(id, unreadable.problem()));
        }
    }

    private CsvFile open(RunningImport work) throws IOException {
        var file = new CsvFile(uploads.open(work.id()), work.options().charset());
        Header header = file.header();
        if (header.layout() != Layout.PRODUCTS
                && !header.has(Field.CURRENCY)
                && work.options().currency() == null) {
            throw Unimportable.file(
                    1,
                    header.title(Field.CURRENCY),
                    "missing_column",
                    "The file has no currency column. Add one, or give the import a currency.");
        }
        return file;
    }

    private void stageAll(UUID id, CsvFile file) throws InterruptedException {
        var items = new ItemNumbers(file.header());
        int rows = 0;
        while (true) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            int before = rows;
            List<Staged> block = nextBlock(file, items, before);
            if (block.isEmpty()) {
                break;
            }
            if (!ifUnread(id, work -> stage(work, file.header(), before, block))) {
                return;
            }
            rows += block.size();
        }
        ifUnread(id, work -> {
            imports.read(id, file.header(), items.count());
            uploads.remove(id);
        });
    }

    private static List<Staged> nextBlock(CsvFile file, ItemNumbers items, int rowsBefore) {
        List<Staged> block = new ArrayList<>();
        int characters = 0;
        while (block.size() < ROWS_PER_COMMIT && characters < ByteBudget.BYTES) {
            Row row = file.next();
            if (row == null) {
                break;
            }
            if (rowsBefore + block.size() == MAX_ROWS) {
                throw Unimportable.file(
                        row.number(),
                        null,
                        "too_many_rows",
                        "The file has more than 2,000,000 rows. Split it between two orders.");
            }
            block.add(new Staged(items.of(row), row));
            characters += row.cells().stream().mapToInt(String::length).sum();
        }
        return block;
    }

    private void stage(RunningImport work, Header header, int rowsBefore, List<Staged> block) {
        int stagedAlready = work.rows() - rowsBefore;
        if (stagedAlready < block.size()) {
            staged.add(work.id(), block.subList(stagedAlready, block.size()));
            looseLines.add(work.id(), header, block.stream().map(Staged::row).toList());
            imports.reading(work.id(), rowsBefore + block.size());
        }
    }

    /** A cancel, or a worker that took over, may have removed the upload. What was read since then must not count. */
    private boolean ifUnread(UUID id, Consumer<RunningImport> change) {
        return transactions.execute(transaction -> {
            Optional<RunningImport> unread = lockUnread(id);
            unread.ifPresent(change);
            return unread.isPresent();
        });
    }

    private Optional<RunningImport> lockUnread(UUID id) {
        return imports.lockRunning(id).filter(work -> work.header() == null);
    }
}
