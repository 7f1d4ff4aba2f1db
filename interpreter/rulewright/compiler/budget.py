"""Charges for calls. Loops and recursion pay as they go, but calls that each make two more can take as long."""

from rulewright.compiler import ir
from rulewright.compiler.analysis import Analysis

_FREE_CALLS = 1000
_CHARGE = 100


def charge_for_calls(analysis: Analysis) -> None:
    """Only a function that can lead to very many unpaid calls pays, so ordinary rules lose no time to this."""
    unpaid: dict[ir.Function, int] = {}

    def calls_by(function: ir.Function) -> int:
        if function not in unpaid:
            unpaid[function] = 1
            if (calls := 1 + sum(map(calls_by, ir.functions_in(function.body)))) > _FREE_CALLS:
                function.body.insert(0, ir.Charge(function.span, ir.Const(_CHARGE)))
            else:
                unpaid[function] = calls
        return unpaid[function]

    for function in analysis.callees:
        calls_by(function)
