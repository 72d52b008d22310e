package dev.waybill.delivery.setup;

import dev.waybill.contracts.shipping.AccountRequest;
import dev.waybill.contracts.shipping.AccountView;
import dev.waybill.contracts.shipping.ShipFrom;
import dev.waybill.contracts.shipping.ShipFromView;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.web.EntityTags;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Shipping")
class SenderController {

    private final EditSender sender;

    SenderController(EditSender sender) {
        this.sender = sender;
    }

    @GetMapping("/ship-from")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "Show the address that parcels leave from")
    ResponseEntity<ShipFromView> getShipFrom() {
        ShipFromView from = sender.shipFrom();
        return EntityTags.tagged(from, from.version());
    }

    @PutMapping("/ship-from")
    @Operation(summary = "Replace the address that parcels leave from")
    ResponseEntity<ShipFromView> putShipFrom(
            @Valid @RequestBody ShipFrom given,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        ShipFromView from = sender.put(given, ifMatch, caller);
        return EntityTags.tagged(from, from.version());
    }

    @GetMapping("/carriers/easypost")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "Show which of the EasyPost account's secrets are set")
    ResponseEntity<AccountView> getCarrierAccount() {
        AccountView account = sender.account();
        return EntityTags.tagged(account, account.version());
    }

    @PutMapping("/carriers/easypost")
    @Operation(summary = "Replace the EasyPost account's key or webhook secret")
    ResponseEntity<AccountView> putCarrierAccount(
            @Valid @RequestBody AccountRequest given,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        AccountView account = sender.put(given, ifMatch, caller);
        return EntityTags.tagged(account, account.version());
    }
}
