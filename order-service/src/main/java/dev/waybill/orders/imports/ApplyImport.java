package dev.waybill.orders.imports;

import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.imports.layout.Layout;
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

    ApplyImport(
            Imports imports,
            StagedRows staged,
            ImportOrders orders,
            ImportProducts products,
            ImportProblems problems,
            EndImport end) {
        this.imports = imports;
        this.staged = staged;
        this.orders = orders;
        this.products = products;
        this.problems = problems;
        this.end = end;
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
        boolean ofProducts = header.layout() == Layout.PRODUCTS;
        List<Item> items = ofProducts ? next : orders.firstThatFit(next);
        staged.remove(id, work.itemsDone(), items.size());
        Results results = ofProducts ? products.take(items, work.options()) : orders.take(items, work);
        problems.add(id, results.problems());
        imports.applied(id, work.itemsDone() + items.size(), results);
        return true;
    }
}
