package dev.waybill.orders.imports;

import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.orders.imports.catalogue.Variants;
import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Row;
import dev.waybill.orders.imports.layout.Unimportable;
import dev.waybill.orders.imports.matching.EditMatches;
import dev.waybill.orders.imports.staging.Excerpts;
import dev.waybill.orders.imports.staging.LooseLines;
import dev.waybill.orders.imports.staging.StagedRows;
import dev.waybill.orders.imports.staging.StagedRows.Staged;
import dev.waybill.orders.imports.staging.Uploads;
import dev.waybill.orders.imports.table.HeaderSearch;
import dev.waybill.orders.imports.table.ItemNumbers;
import dev.waybill.orders.imports.table.Table;
import dev.waybill.orders.imports.table.TableFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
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
    private final Excerpts excerpts;
    private final EditMatches matches;

    ReadUpload(
            Imports imports,
            Uploads uploads,
            StagedRows staged,
            LooseLines looseLines,
            EndImport end,
            TransactionOperations transactions,
            Excerpts excerpts,
            EditMatches matches) {
        this.imports = imports;
        this.uploads = uploads;
        this.staged = staged;
        this.looseLines = looseLines;
        this.end = end;
        this.transactions = transactions;
        this.excerpts = excerpts;
        this.matches = matches;
    }

    /** Does nothing if the file has been read or the import has ended. */
    void read(UUID id) throws IOException, InterruptedException {
        Optional<RunningImport> unread = transactions.execute(transaction -> lockUnread(id));
        try {
            if (unread.isPresent()) {
                read(unread.get());
            }
        } catch (Unimportable unreadable) {
            ifUnread(id, work -> end.unreadable(id, unreadable));
        }
    }

    private void read(RunningImport work) throws IOException, InterruptedException {
        ImportOptions options = work.options();
        var search = new HeaderSearch(matches.bySignature());
        try (TableFile file = TableFile.of(() -> uploads.open(work.id()), options.charset(), options.sheet(), search)) {
            Table table = Variants.completedIn(file);
            requireCurrency(table.header(), work);
            if (ifUnread(work.id(), locked -> begin(work.id(), table, file.sheet()))) {
                stageAll(work.id(), table);
            }
        }
    }

    private void begin(UUID id, Table table, @Nullable String sheet) {
        if (!imports.stagesAs(id, table.header(), sheet)) {
            throw Unimportable.file(
                    1, null, "match_changed", "The file's columns were matched anew while it was read. Send it again.");
        }
        excerpts.open(id, table.titles());
    }

    private static void requireCurrency(Header header, RunningImport work) {
        if (!header.layout().ofProducts()
                && !header.has(Field.CURRENCY)
                && work.options().currency() == null) {
            throw Unimportable.file(
                    1,
                    header.title(Field.CURRENCY),
                    "missing_column",
                    "The file has no currency column. Add one, or give the import a currency.");
        }
    }

    private void stageAll(UUID id, Table file) throws InterruptedException {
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

    private static List<Staged> nextBlock(Table file, ItemNumbers items, int rowsBefore) {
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
