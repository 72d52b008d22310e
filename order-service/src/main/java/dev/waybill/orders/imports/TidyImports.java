package dev.waybill.orders.imports;

import dev.waybill.orders.imports.staging.Excerpts;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Ends imports whose job was discarded or left paused, so that no file is kept for ever, and forgets old results. */
@Component
class TidyImports {

    private static final int DAYS_TO_FINISH = 7;
    private static final int DAYS_TO_MEND = 7;
    private static final int DAYS_KEPT = 30;

    private final Imports imports;
    private final EndImport end;
    private final Excerpts excerpts;

    TidyImports(Imports imports, EndImport end, Excerpts excerpts) {
        this.imports = imports;
        this.end = end;
        this.excerpts = excerpts;
    }

    @Scheduled(initialDelayString = "1m", fixedDelayString = "1h")
    void tidy() {
        imports.runningForDays(DAYS_TO_FINISH)
                .forEach(id -> end.giveUp(id, "The import did not finish in " + DAYS_TO_FINISH + " days."));
        excerpts.removeEndedDaysAgo(DAYS_TO_MEND);
        imports.removeEndedDaysAgo(DAYS_KEPT);
    }
}
