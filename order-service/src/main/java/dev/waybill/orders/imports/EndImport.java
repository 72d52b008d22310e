package dev.waybill.orders.imports;

import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.contracts.imports.ImportSummary;
import dev.waybill.orders.imports.layout.Unimportable;
import dev.waybill.orders.imports.staging.DryRunStock;
import dev.waybill.orders.imports.staging.Excerpts;
import dev.waybill.orders.imports.staging.LooseLines;
import dev.waybill.orders.imports.staging.StagedRows;
import dev.waybill.orders.imports.staging.Uploads;
import dev.waybill.orders.imports.table.UnknownColumns;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Every way in which an import ends. Each removes, in the same commit, what is left of the file but its {@link Excerpts}. */
@Service
class EndImport {

    private static final String KEPT =
            " What was imported until then stays, and importing the file again takes the rest.";

    private final Imports imports;
    private final Uploads uploads;
    private final StagedRows staged;
    private final LooseLines looseLines;
    private final DryRunStock dryRunStock;
    private final ImportProblems problems;
    private final AuditLog audit;
    private final Excerpts excerpts;

    EndImport(
            Imports imports,
            Uploads uploads,
            StagedRows staged,
            LooseLines looseLines,
            DryRunStock dryRunStock,
            ImportProblems problems,
            AuditLog audit,
            Excerpts excerpts) {
        this.imports = imports;
        this.uploads = uploads;
        this.staged = staged;
        this.looseLines = looseLines;
        this.dryRunStock = dryRunStock;
        this.problems = problems;
        this.audit = audit;
        this.excerpts = excerpts;
    }

    /** The import must be locked. */
    void done(UUID id) {
        end(id, null);
    }

    /** The import must be locked. */
    void unreadable(UUID id, Unimportable cause) {
        if (cause instanceof UnknownColumns unknown) {
            excerpts.addFirstRows(id, unknown.firstRows());
        }
        ImportProblem problem = cause.problem();
        problems.add(id, List.of(problem));
        end(id, problem.reason() + " Nothing was imported.");
    }

    /** Changes nothing if the import has ended. */
    @Transactional
    void giveUp(UUID id, String why) {
        imports.lockRunning(id).ifPresent(work -> end(id, why + KEPT));
    }

    /** Changes nothing if the import has ended. */
    @Transactional
    ImportSummary cancel(UUID id, Caller caller) {
        imports.lockRunning(id).ifPresent(work -> {
            end(id, "Cancelled by " + caller.actor() + "." + KEPT);
            audit.record(caller, "import.cancel", id);
        });
        return imports.get(id);
    }

    private void end(UUID id, @Nullable String error) {
        uploads.remove(id);
        staged.remove(id);
        looseLines.remove(id);
        dryRunStock.remove(id);
        imports.ended(id, error);
    }
}
