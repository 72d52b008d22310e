package dev.waybill.orders.sms.optout;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.sms.OptOut;
import dev.waybill.orders.phone.PhoneNumbers;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/sms/opt-outs")
@Allow(Role.SHOP)
@Tag(name = "SMS")
class OptOutController {

    private static final int DIGITS_AUDITED = 3;

    private final OptOuts optOuts;
    private final AuditLog audit;

    OptOutController(OptOuts optOuts, AuditLog audit) {
        this.optOuts = optOuts;
        this.audit = audit;
    }

    @GetMapping
    @Allow({Role.SHOP, Role.VIEWER})
    @Operation(summary = "List the numbers that get no text messages")
    Page<OptOut> listOptOuts(PageRequest page) {
        return optOuts.list(page);
    }

    @PutMapping("/{number}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Transactional
    @Operation(summary = "Send a number nothing more")
    void optOut(@PathVariable String number, Caller caller) {
        String full = checked(number);
        if (optOuts.add(full, OptOut.Source.SHOP)) {
            audit.record(caller, "sms.opt_out", subjectOf(full), Changes.one("Gets messages", true, false));
        }
    }

    @DeleteMapping("/{number}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Transactional
    @Operation(summary = "Send to a number again", description = "409 `stopped_by_customer` if they sent STOP.")
    void optIn(@PathVariable String number, Caller caller) {
        optOuts.lock(checked(number)).ifPresent(optOut -> {
            if (!optOut.removable()) {
                throw Refusal.conflict(
                        "stopped_by_customer",
                        "The customer sent STOP, so the SMS provider refuses every message to them. Only their START can change that.");
            }
            optOuts.remove(optOut.number());
            audit.record(caller, "sms.opt_in", subjectOf(optOut.number()), Changes.one("Gets messages", false, true));
        });
    }

    private static String checked(String typed) {
        return PhoneNumbers.international(typed)
                .orElseThrow(() -> Refusal.invalid(
                        "/number", "must be a phone number with its country code, such as +12025550123"));
    }

    private static String subjectOf(String number) {
        return "number ending in " + number.substring(number.length() - DIGITS_AUDITED);
    }
}
