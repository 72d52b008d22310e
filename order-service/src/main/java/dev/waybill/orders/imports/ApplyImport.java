package dev.waybill.orders.imports;

import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.imports.staging.Excerpts;
import dev.waybill.orders.imports.staging.RejectedRows;
import dev.waybill.orders.imports.staging.StagedRows;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Applies staged items. A batch's orders, counts, problems and progress are one commit, so each item counts once. */
@Service
class ApplyImport {

    private final Imports imports;
    private final StagedRows staged;
    private final ImportOrders orders;
    private final ImportProducts products;
    private final ImportProblems problems;
    private final EndImport end;
    private final RejectedRows rejected;
    private final Excerpts excerpts;

    ApplyImport(
            Imports imports,
            StagedRows staged,
            ImportOrders orders,
            ImportProducts products,
            ImportProblems problems,
            EndImport end,
            RejectedRows rejected,
            Excerpts excerpts) {
        this.imports = imports;
        this.staged = staged;
        this.orders = orders;
        this.products = products;
        this.problems = problems;
        this.end = end;
        this.rejected = rejected;
        this.excerpts = excerpts;
    }

    /** Returns whether another batch follows. The file must have been read. */
    @Transactional
    boolean nextBatch(UUID id) {
        RunningImport work = imports.lockRunning(id).orElse(null);
        if (work == null) {
            return false;
        }
        Header header = Objects.requireNonNull(work.header());
        List<Item> next = staged.after(id, work.itemsDone(), header);
        if (next.isEmpty()) {
            end.done(id);
            return false;
        }
        boolean ofProducts = header.layout().ofProducts();
        List<Item> items = ofProducts ? next : orders.firstThatFit(next);

        Results results = ofProducts ? products.take(items, work.options()) : orders.take(items, work);
        problems.add(id, results.problems());
        rejected.keep(id, work.itemsDone(), items.size(), results.rejectedRows());
        staged.remove(id, work.itemsDone(), items.size());
        if (work.options().dryRun()) {
            excerpts.addToSample(id, results.sampler());
        }
        imports.applied(id, work.itemsDone() + items.size(), results);
        return true;
    }
}
