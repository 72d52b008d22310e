package dev.waybill.delivery.recall;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.bench.CallBack;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.paging.PageRequest;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.UUID;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/call-backs")
@Tag(name = "Bench")
class CallBackController {

    private final CallBacks callBacks;
    private final PullParcels parcels;

    CallBackController(CallBacks callBacks, PullParcels parcels) {
        this.callBacks = callBacks;
        this.parcels = parcels;
    }

    @GetMapping
    @Allow({Role.PACKER, Role.WORKER, Role.VIEWER})
    @Operation(summary = "List the boxes that must not leave as they are")
    Page<CallBack> listCallBacks(PageRequest page) {
        return callBacks.newestParcelFirst(page);
    }

    @PostMapping("/{id}/pulled")
    @Allow({Role.PACKER, Role.WORKER})
    @Operation(summary = "Say that a shipment's box was pulled")
    CallBack pullParcel(@PathVariable UUID id, @Valid @RequestBody CallBack.Pulled given, Caller caller) {
        return parcels.pull(id, given.reason(), caller);
    }
}
