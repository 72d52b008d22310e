package dev.waybill.orders.intake;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.Problem;
import dev.waybill.servicekit.commit.Verdict;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One item for each order of the request, in the same order. */
record BatchReply(List<Item> items) {

    /** @param status what placing the order alone would have answered */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    @Schema(name = "BatchItem")
    record Item(
            int status,
            @Nullable OrderSnapshot order,
            @Nullable Problem problem) {

        static Item of(Verdict<Placed> verdict) {
            return verdict.fold(
                    placed -> new Item(placed.httpStatus(), placed.order(), null),
                    refusal -> new Item(refusal.problem().status(), null, refusal.problem()));
        }
    }
}
